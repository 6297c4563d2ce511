"""Drawing the GM's map, from the ground up."""

import math
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from desktop_app.battlefield.cones import ahead, bearing
from desktop_app.battlefield.sight import covering, look
from desktop_app.battlefield.terrain import Light
from desktop_app.encounter.overview import standings
from desktop_app.encounter.players_view import Figure
from desktop_app.encounter.sighting import cone_width
from desktop_app.encounter.state import Presence, State
from ui.map.art.ground import paint_ground
from ui.map.art.guides import paint_line, paint_range_rings, paint_scale
from ui.map.art.inks import faded, pen, polygon
from ui.map.art.light import GLANCE, Cone, paint_cone, paint_lamps, paint_lighting
from ui.map.art.tags import Tag, paint_tag, tag_pixmap
from ui.map.art.tokens import TokenPainter, look_of, paint_names, token_radius
from ui.map.art.walls import paint_terrain
from ui.map.board import Board, Preference
from ui.map.canvas import Canvas, Layer, Same
from ui.map.wording import sightline_tag, standing_tag
from ui.widgets import theme

_SMALLEST_MARKED_TOKEN = 10


class Scene:
    """The ground, the resting cones and the walls are cached; the rest is drawn each frame."""

    def __init__(self, canvas: Canvas, board: Board) -> None:
        self._canvas, self._board, self._session = canvas, board, board.session
        self._ground, self._walls = Layer(canvas), Layer(canvas, clear=True)
        self._tokens = TokenPainter(canvas.pictures)

    def paint(self, painter: QPainter, playing: bool, hovered: str | None) -> None:
        """Unless `playing`, the terrain is being edited and the fight steps back."""
        board, canvas, state = self._board, self._canvas, self._board.shown_state()
        figures = dict(board.figures)
        for who, spot in board.in_hand.items():
            figures[who] = replace(figures[who], at=spot.at, facing=spot.facing)
        cones = self._cones(state, figures, playing)
        resting = tuple(cone for who, cone in cones.items() if who not in board.in_hand)
        traced = board.likes(Preference.TRACED) or not playing
        key = Same(state.terrain), state.open_doors, state.settings.light, traced

        def paint_still(still: QPainter) -> None:
            framed = key, canvas.camera, canvas.picture and canvas.picture.key
            still.drawPixmap(
                0, 0, self._ground.holding(framed, lambda onto: self._paint_ground(onto, state))
            )
            for cone in resting:
                paint_cone(still, canvas.camera, state.terrain, state.open_doors, cone)
            still.drawPixmap(
                0,
                0,
                self._walls.holding(framed, lambda onto: self._paint_walls(onto, state, traced)),
            )

        canvas.paint_still(painter, (key, resting), paint_still)
        for who in board.in_hand.keys() & cones.keys():
            paint_cone(painter, canvas.camera, state.terrain, state.open_doors, cones[who])
        self._paint_fight(painter, state, figures, playing, hovered)

    def _paint_ground(self, painter: QPainter, state: State) -> None:
        camera, size, terrain = self._canvas.camera, self._canvas.size(), state.terrain
        paint_ground(painter, camera, size, terrain, self._canvas.picture)
        paint_lighting(painter, camera, size, terrain, state.open_doors, state.settings.light)

    def _paint_walls(self, painter: QPainter, state: State, traced: bool) -> None:
        camera, size, terrain = self._canvas.camera, self._canvas.size(), state.terrain
        paint_terrain(painter, camera, size, terrain, state.open_doors, traced=traced)
        paint_lamps(painter, camera, terrain.lamps)
        paint_scale(painter, camera, QRectF(self._canvas.rect()))
        if state.settings.light is Light.BRIGHT and state.settings.sun is not None:
            window = QRectF(self._canvas.rect())
            edge = ahead(camera.to_map(window.center()), state.settings.sun, 1e4 / camera.scale)
            off = camera.to_screen(edge) - window.center()
            share = 0.5 / max(abs(off.x()) / window.width(), abs(off.y()) / window.height())
            sun = Tag(icons=(("mdi6.white-balance-sunny", "warn"),), size=16)
            paint_tag(painter, window.center() + off * share, sun, window)

    def _cones(self, state: State, figures: dict[str, Figure], playing: bool) -> dict[str, Cone]:
        cones, whole = {}, state.settings.cone_radius
        reach = whole if self._board.likes(Preference.ALL_CONES) else min(whole, GLANCE)
        for who, figure in figures.items():
            if figure.at and not figure.down and state[who].presence is Presence.PRESENT:
                strong = playing and who == self._board.subject
                width = cone_width(self._session.game, state, state[who])
                radius = whole if strong else reach
                cones[who] = Cone(figure.at, figure.facing, width, radius, figure.side, strong)
        return cones

    def _paint_fight(
        self,
        painter: QPainter,
        state: State,
        figures: dict[str, Figure],
        playing: bool,
        hovered: str | None,
    ) -> None:
        board, session, camera = self._board, self._session, self._canvas.camera
        window = QRectF(self._canvas.rect())
        subject = figures.get(board.subject or "") if playing else None
        taken: list[QRectF] = []
        if subject and subject.at and not subject.down and board.likes(Preference.RINGS):
            weapon = session.weapon if subject.id == session.actor else None
            bands = session.game.bands(state[subject.id], weapon)
            color = theme.side_color(subject.side)
            taken += paint_range_rings(painter, camera, window, subject.at, bands, color)
        aim = self._paint_aim(painter, state, figures) if playing else None
        foremost = {hovered: 4, board.subject: 3, session.target: 2, session.actor: 1}
        spots: dict[str, tuple[QPointF, int]] = {}
        for figure in sorted(figures.values(), key=lambda f: (not f.down, foremost.get(f.id, 0))):
            fighter, radius = state[figure.id], token_radius(camera, figure)
            centre = camera.to_screen(figure.at) if figure.at else QPointF()
            body = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
            if window.intersects(body):
                appearance = look_of(
                    figure,
                    selected=figure.id in session.selected,
                    targeted=aim is not None and figure.id == session.target,
                    ghost=fighter.hidden or fighter.presence is Presence.RESERVE,
                )
                self._tokens.paint(painter, centre, radius, appearance)
                spots[figure.id] = centre, radius
                taken.append(body)
        if subject and not subject.down and board.likes(Preference.MARKS):
            for who, standing in standings(session.game, state, state[subject.id]).items():
                if who in spots and not figures[who].down:
                    centre, radius = spots[who]
                    if radius >= _SMALLEST_MARKED_TOKEN or who == hovered:
                        above = QPointF(centre.x(), centre.y() - radius - 5)
                        taken.append(paint_tag(painter, above, standing_tag(standing)))
        if aim:
            taken.append(_paint_beside(painter, *aim, window, taken))
        if board.likes(Preference.NAMES):
            named = [
                (*spots[who], figures[who].name) for who in reversed(spots) if not figures[who].down
            ]
            paint_names(painter, named, taken)

    def _paint_aim(
        self, painter: QPainter, state: State, figures: dict[str, Figure]
    ) -> tuple[QPointF, QPointF, Tag] | None:
        """The line from the actor to the target, and the cover on it. Gives its ends and label."""
        actor, target = (figures.get(w or "") for w in (self._session.actor, self._session.target))
        if not (actor and target and actor.at and target.at) or state.turn.over:
            return None
        camera, colors = self._canvas.camera, theme.colors()
        line = look(state.terrain, state.open_doors, actor.at, target.at)
        if line.clear and line.cover:
            painter.setPen(pen(faded(colors.warn, 0.6), max(5, camera.scale * 0.3)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for piece in covering(state.terrain, state.open_doors, actor.at, target.at):
                painter.drawPolyline(camera.transform().map(polygon(piece.points)))
        heading = bearing(actor.at, target.at)
        gap = (token_radius(camera, target) + 5) / camera.scale
        start, end = camera.to_screen(actor.at), camera.to_screen(target.at)
        if line.distance > 2 * gap:
            tip = ahead(target.at, heading, -gap)
            color = colors.bad if not line.clear else colors.text
            paint_line(
                painter, (start, camera.to_screen(tip)), color, 1.6, () if line.clear else (3, 3)
            )
            left, right = (ahead(tip, heading + turn, 8 / camera.scale) for turn in (152, -152))
            paint_line(painter, map(camera.to_screen, (left, tip, right)), color, 1.6)
        return start, end, sightline_tag(line)


def _paint_beside(
    painter: QPainter, start: QPointF, end: QPointF, tag: Tag, window: QRectF, taken: list[QRectF]
) -> QRectF:
    """On the line where there is room, else beside it."""
    box = QRectF(QPointF(), tag_pixmap(painter, tag).deviceIndependentSize())
    along = end - start
    level = abs(along.x()) >= abs(along.y())
    aside = QPointF(0, box.height()) if level else QPointF(box.width() / 2 + 8, 0)
    long = math.hypot(along.x(), along.y()) > 1.6 * (box.width() if level else box.height()) + 60
    steps = ([0.0] if long else []) + [-0.8, 0.8, -1.4, 1.4, -2.2, 2.2]
    spots = [start + along * part + aside * step for step in steps for part in (0.5, 0.35, 0.65)]
    for spot in spots:
        box.moveCenter(spot)
        if window.contains(box) and not any(map(box.intersects, taken)):
            return paint_tag(painter, spot, tag)
    return paint_tag(painter, spots[0], tag, window)
