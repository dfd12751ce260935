"""Everything a class keeps, and all the SQL.

Each function is one short transaction, committed before it returns, so no page or check holds a lock.
"""

# Imported so that the schema is whole, whichever module is used first.
from verbena.classroom.store import practice_tables as practice_tables
from verbena.classroom.store.database import Database, StoreError

__all__ = ["Database", "StoreError"]
