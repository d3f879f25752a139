extends Control
## Draws a game with gravity under a spare row, and tells which column is clicked.

signal column_clicked(col: int)

const CELL = 80.0
const RADIUS = 32.0
const FRAME = Color("2456c8")
## By what a cell holds: nobody's piece, the first player's, or the second's.
const COLORS: Array[Color] = [Color("121726"), Color("ef4444"), Color("facc15")]

var hints: Array[GridRulesChoice] = []:
	set(value):
		hints = value
		queue_redraw()

var _game: GridRulesGame
var _hovered := -1
## The pieces on their way down: how much of its fall each has made, by its cell.
var _falling := {}


func _ready() -> void:
	mouse_exited.connect(_hover.bind(-1))


func _gui_input(event: InputEvent) -> void:
	var mouse := event as InputEventMouse
	if mouse:
		_hover(floori(mouse.position.x / CELL))
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		column_clicked.emit(_hovered)


func _draw() -> void:
	var frame := StyleBoxFlat.new()
	frame.bg_color = FRAME
	frame.set_corner_radius_all(16)
	draw_style_box(frame, Rect2(0, CELL, _game.cols() * CELL, _game.rows() * CELL))

	var cells := _game.cells()
	for cell in cells.size():
		_disc(_centre(cell), COLORS[GridRules.NOBODY if cell in _falling else cells[cell]])
	for cell: int in _falling:
		if cells[cell] != GridRules.NOBODY:
			_disc(_above(cell).lerp(_centre(cell), _falling[cell]), COLORS[cells[cell]])
	if _falling.is_empty():
		for cell in _game.winning_cells():
			draw_circle(_centre(cell), RADIUS, Color.WHITE, false, 5, true)

	var landing := _game.landing(_hovered)
	if landing != GridRules.NO_MOVE and _game.to_move() == GridRules.FIRST:
		_disc(_centre(landing), Color(COLORS[GridRules.FIRST], 0.35))
	for hint in hints:
		var color := Color.PALE_GREEN if hint.chance == hints[0].chance else Color.GRAY
		var at := _above(hint.move) + Vector2(-CELL / 2, 24)
		var text := "%d%%" % roundi(hint.chance / 100.0)
		draw_string(ThemeDB.fallback_font, at, text, HORIZONTAL_ALIGNMENT_CENTER, CELL, 22, color)


func show_game(game: GridRulesGame) -> void:
	_game = game
	hints = []


func animate(cell: int) -> void:
	_fall(0.0, cell)
	var tween := create_tween().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_IN)
	tween.tween_method(_fall.bind(cell), 0.0, 1.0, 0.3)


func _fall(share: float, cell: int) -> void:
	_falling[cell] = share
	if share >= 1.0:
		_falling.erase(cell)
	queue_redraw()


func _hover(col: int) -> void:
	_hovered = col
	queue_redraw()


func _disc(at: Vector2, color: Color) -> void:
	draw_circle(at, RADIUS, color, true, -1, true)


func _centre(cell: int) -> Vector2:
	@warning_ignore("integer_division")
	var row := cell / _game.cols()
	return Vector2(cell % _game.cols() + 0.5, row + 1.5) * CELL


func _above(cell: int) -> Vector2:
	return Vector2(_centre(cell).x, CELL / 2)
