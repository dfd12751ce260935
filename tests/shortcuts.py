"""Work that a server does once, but that hundreds of tests would each do again for their own app."""

from sqlalchemy import Engine, event
from sqlalchemy.util import LRUCache
from werkzeug.routing import Rule


class CompiledSql(LRUCache):
    """SQLAlchemy's keys begin with an engine's own dialect. With its name instead, engines can share."""

    def get(self, key, default=None):
        return super().get((key[0].name, *key[1:]), default)

    def __setitem__(self, key, value):
        super().__setitem__((key[0].name, *key[1:]), value)


def share_compiled_sql():
    compiled = CompiledSql(2000)
    event.listen(
        Engine, "engine_connect", lambda connection: connection.execution_options(compiled_cache=compiled)
    )


def share_url_builders():
    """Werkzeug compiles two functions for each route, which is most of the cost of `create_app`."""
    compile_builder, builders = Rule._compile_builder, {}

    def builder(rule, append_unknown):
        key = (rule.rule, rule.subdomain, rule.host, repr(rule.defaults), append_unknown)
        if key not in builders:
            builders[key] = compile_builder(rule, append_unknown)
        return builders[key]

    Rule._compile_builder = builder
