import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("club_events", sa.Column("command", sa.Text))
    op.add_column("clubs", sa.Column("unsettled", sa.Integer))
    op.execute("UPDATE clubs SET unsettled = (SELECT max(seq) FROM club_events WHERE club_id = clubs.id)")
