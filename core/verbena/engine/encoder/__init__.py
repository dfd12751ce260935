"""The neural encoder: base weights from the hub, plus the adapters in the model."""
