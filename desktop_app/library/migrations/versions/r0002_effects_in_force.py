"""Which of a fight's results are on the sheets, and an index that lets a search stop early."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("effect", sa.Column("mark", sa.String, nullable=False, server_default=""))
    op.add_column("effect", sa.Column("in_force", sa.Boolean, nullable=False, server_default="0"))
    op.add_column("revision", sa.Column("effect_mark", sa.String))
    op.execute(
        "UPDATE effect SET mark = lower(hex(randomblob(16))),"
        " in_force = position < (SELECT cursor FROM card WHERE card.id = effect.card_id)"
    )
    op.create_index("card_by_search", "card", ["binned_at", "search", "id"])
