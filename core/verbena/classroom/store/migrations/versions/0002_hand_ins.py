"""Hand-ins get a table of their own, and verdicts belong to a hand-in instead of the whole essay."""

import secrets
import unicodedata
from datetime import UTC, datetime
from typing import Any

import regex
import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    old = sa.MetaData()
    old.reflect(op.get_bind())
    hand_ins = _create_hand_ins()
    _move_hand_ins(old, hand_ins)
    _share_out_verdicts(old, hand_ins)
    _slim_drafts()
    op.create_table(
        "verdict_changes",
        sa.Column("id", sa.Text(), nullable=False),
        _owner("verdict_changes", "hand_in_id", "hand_ins"),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("before", sa.JSON(), nullable=True),
        sa.Column("after", sa.JSON(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_verdict_changes"),
    )
    op.create_index("ix_verdict_changes_hand_in_id", "verdict_changes", ["hand_in_id"])
    op.add_column("essays", sa.Column("answer_keys", sa.JSON(), nullable=False, server_default="[]"))
    _time_tests()
    for people in ("teachers", "learners"):
        _keep_word_order(old.tables[people])


def _owner(table: str, column: str, owners: str) -> sa.Column[str]:
    link = sa.ForeignKey(f"{owners}.id", name=f"fk_{table}_{column}", ondelete="CASCADE")
    return sa.Column(column, sa.Text(), link, nullable=False)


def _create_hand_ins() -> sa.Table:
    table = op.create_table(
        "hand_ins",
        sa.Column("id", sa.Text(), nullable=False),
        _owner("hand_ins", "essay_id", "essays"),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("words", sa.Integer(), nullable=False),
        sa.Column("imported", sa.Boolean(), nullable=False),
        sa.Column("sender", sa.Text(), nullable=False),
        sa.Column("moved_from", sa.Text(), nullable=True),
        sa.Column("sentences", sa.JSON(), nullable=False),
        sa.Column("model_version", sa.Text(), nullable=False),
        sa.Column("remark", sa.Text(), nullable=False),
        sa.Column("created", sa.DateTime(), nullable=False),
        sa.Column("handed_back", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_hand_ins"),
    )
    op.create_index("ix_hand_ins_essay_id", "hand_ins", ["essay_id"])
    return table


def _move_hand_ins(old: sa.MetaData, hand_ins: sa.Table) -> None:
    drafts, essays = old.tables["drafts"].c, old.tables["essays"].c
    values = {
        **{name: drafts[name] for name in ("id", "essay_id", "text", "digest", "words", "remark", "created")},
        "number": drafts.hand_in,
        "imported": sa.false(),
        "sender": sa.literal(""),
        "sentences": drafts.readings,
        "model_version": drafts.model_version,
        # The time of a hand-back was not recorded.
        "handed_back": sa.case((drafts.hand_in <= essays.hand_backs, drafts.created)),
    }
    handed_in = drafts.hand_in.is_not(None)
    rows = sa.select(*values.values()).where(drafts.essay_id == essays.id, handed_in)
    op.execute(hand_ins.insert().from_select(list(values), rows))
    op.execute(old.tables["drafts"].delete().where(handed_in))
    # `revised` now means "changed since the newest hand-in", also while that waits for the teacher.
    op.execute(old.tables["essays"].update().where(essays.hand_ins > essays.hand_backs).values(revised=False))


def _share_out_verdicts(old: sa.MetaData, hand_ins: sa.Table) -> None:
    connection = op.get_bind()
    given: dict[str, list[dict[str, Any]]] = {}
    for row in connection.execute(sa.select(old.tables["verdicts"])).mappings():
        given.setdefault(row["essay_id"], []).append({name: row[name] for name in row if name != "essay_id"})
    op.drop_table("verdicts")
    verdicts = op.create_table(
        "verdicts",
        sa.Column("id", sa.Text(), nullable=False),
        _owner("verdicts", "hand_in_id", "hand_ins"),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("sentence", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("edits", sa.JSON(), nullable=False),
        sa.Column("comment", sa.Text(), nullable=False),
        sa.Column("carried", sa.Boolean(), nullable=False),
        sa.Column("created", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_verdicts"),
        sa.UniqueConstraint("hand_in_id", "digest", name="uq_verdicts_hand_in_id_digest"),
    )
    op.create_index("ix_verdicts_hand_in_id", "verdicts", ["hand_in_id"])
    for essay_id, of_essay in given.items():
        query = sa.select(hand_ins).filter_by(essay_id=essay_id).order_by(hand_ins.c.number)
        rounds = connection.execute(query).all()
        copies = []
        for verdict in of_essay:
            holders = [each for each in rounds if verdict["sentence"] in each.text] or rounds[-1:]
            # A verdict was given on the newest hand-in of its time. Earlier rounds must not show it.
            first = max(
                (n for n, each in enumerate(holders) if each.created <= verdict["created"]), default=0
            )
            copies += [
                verdict | {"id": secrets.token_hex(10), "hand_in_id": each.id, "carried": later > 0}
                for later, each in enumerate(holders[first:])
            ]
        op.bulk_insert(verdicts, copies)


def _slim_drafts() -> None:
    with op.batch_alter_table("drafts") as drafts:
        drafts.drop_constraint("uq_drafts_essay_id_hand_in", type_="unique")
        for column in ("hand_in", "remark", "readings", "model_version"):
            drafts.drop_column(column)
        # Drafts from before the limit on a learner's storage do not count towards it.
        drafts.add_column(sa.Column("size", sa.Integer(), nullable=False, server_default="0"))


def _time_tests() -> None:
    op.add_column("classes", sa.Column("test_started", sa.DateTime(), nullable=True))
    classes = sa.table("classes", sa.column("testing", sa.Boolean), sa.column("test_started", sa.DateTime))
    op.execute(
        classes.update().where(classes.c.testing).values(test_started=datetime.now(UTC).replace(tzinfo=None))
    )
    with op.batch_alter_table("classes") as table:
        table.drop_column("testing")


def _keep_word_order(people: sa.Table) -> None:
    """A name's key was its words in alphabetical order, which made Li Yang and Yang Li one person."""
    for row in op.get_bind().execute(sa.select(people.c.id, people.c.name)).all():
        words = regex.findall(
            r"[\p{L}\p{M}\p{N}]+|\p{So}", unicodedata.normalize("NFKC", row.name).casefold()
        )
        op.execute(people.update().filter_by(id=row.id).values(name_key=" ".join(words)))
