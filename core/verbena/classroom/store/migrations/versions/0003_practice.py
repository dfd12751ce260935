"""Practice: the sentences that learners mend while writing, and their first tries at exercises."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "fixed_sentences",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("essay_id", sa.Text(), nullable=False),
        sa.Column("sentence", sa.Text(), nullable=False),
        sa.Column("corrected", sa.Text(), nullable=False),
        sa.Column("created", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_fixed_sentences"),
        sa.ForeignKeyConstraint(
            ["essay_id"], ["essays.id"], name="fk_fixed_sentences_essay_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_fixed_sentences_essay_id", "fixed_sentences", ["essay_id"])
    op.create_table(
        "practice_results",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("learner_id", sa.Text(), nullable=False),
        sa.Column("exercise", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("point", sa.Text(), nullable=True),
        sa.Column("correct", sa.Boolean(), nullable=False),
        sa.Column("created", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_practice_results"),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name="fk_practice_results_learner_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_practice_results_learner_id", "practice_results", ["learner_id"])
