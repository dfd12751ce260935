"""LanguageTool's HTTP protocol, so that its clients can use Verbena as their server."""
