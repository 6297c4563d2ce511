"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "card",
        sa.Column("id", sa.String, primary_key=True),
        _text("kind"),
        _text("game"),
        _text("name"),
        _text("campaign"),
        _text("party"),
        sa.Column("portrait", sa.String),
        _text("imported_as"),
        _text("search"),
        _number("cursor"),
        _number("length"),
        sa.Column("binned_at", sa.String),
    )
    op.create_table(
        "revision",
        _owner(),
        sa.Column("number", sa.Integer, primary_key=True),
        _text("label"),
        _text("body"),
    )
    op.create_table(
        "ancestor",
        _owner(),
        sa.Column("digest", sa.String, primary_key=True),
        _number("number"),
        _number("since"),
        _text("body"),
    )
    op.create_table(
        "entry",
        _owner(),
        sa.Column("position", sa.Integer, primary_key=True),
        _text("body"),
    )
    op.create_table(
        "effect",
        _owner(),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("character_id", sa.String, primary_key=True),
        _text("before"),
        _text("after"),
    )
    op.create_table(
        "snapshot",
        _owner(),
        sa.Column("position", sa.Integer, primary_key=True),
        _number("terrain_position"),
        _text("body"),
        sa.Column("terrain", sa.String),
    )
    op.create_table(
        "picture",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table("picture_use", _owner(), sa.Column("hash", sa.String, primary_key=True))
    op.create_table("content", sa.Column("id", sa.Integer, primary_key=True), _text("body"))


def _owner() -> sa.Column[str]:
    owner = sa.ForeignKey("card.id", ondelete="CASCADE")
    return sa.Column("card_id", sa.String, owner, primary_key=True)


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.String, nullable=False)


def _number(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False)
