"""Everything a class keeps, and all the SQL.

Each function is one short transaction, committed before it returns, so no page or check holds a lock.
"""

from verbena.classroom.store.database import Database, StoreError

__all__ = ["Database", "StoreError"]
