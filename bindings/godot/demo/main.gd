extends Control
## Connect Four against a bot. The add-on has all the rules, and board.gd draws them.

const Board = preload("board.gd")
const SAVE_PATH = "user://connect4.txt"
const YOU = GridRules.FIRST

var game := GridRulesGame.create("connect4")
var bot := GridRulesBot.create("level=5,seed=%d" % randi())

@onready var board: Board = $Board
@onready var status: Label = $Status


func _ready() -> void:
	bot.chosen.connect(_play_choice)
	bot.refused.connect(func(_status: int, message: String) -> void: _say(message))
	_go_on()


func _drop(col: int) -> void:
	if game.to_move() == GridRules.SECOND:
		return
	if game.drop(col) == OK:
		board.animate(game.last_move())
		_go_on()
	elif game.status() == GridRules.COLUMN_FULL:
		_say("That column is full")


func _play_choice(choice: GridRulesChoice) -> void:
	game.play(choice.move)
	board.animate(choice.move)
	_go_on()


func _new_game() -> void:
	game.reset()
	_go_on()


func _undo() -> void:
	if game.undo_turn(YOU) == OK:
		_go_on()


func _hint() -> void:
	if game.to_move() == YOU:
		_say("Weighing your moves")
		var hints: Array[GridRulesChoice] = await bot.hints(game)
		# There are none if a move has cancelled the search.
		if hints:
			board.hints = hints
			_say("Your chances in each column")


func _save() -> void:
	var file := FileAccess.open(SAVE_PATH, FileAccess.WRITE)
	if file:
		file.store_string(game.save())
	_say("Saved" if file else "Cannot save: " + error_string(FileAccess.get_open_error()))


func _load() -> void:
	var saved := game.duplicate()
	if not FileAccess.file_exists(SAVE_PATH):
		_say("No game is saved")
	elif saved.load(FileAccess.get_file_as_bytes(SAVE_PATH)) != OK:
		_say(saved.error_message())
	elif saved.rules() != game.rules():
		_say("That is a game of " + saved.rules())
	else:
		game = saved
		_go_on()


## Follows every change of the game. Whatever the bot was thinking about is out of date.
func _go_on() -> void:
	bot.cancel()
	board.show_game(game)
	if game.to_move() == YOU:
		_say("Your move")
	elif game.outcome() == GridRules.IN_PLAY:
		_say("Yellow is thinking")
		bot.choose(game)
	elif game.outcome() == GridRules.DRAW:
		_say("A draw")
	else:
		_say("You win" if game.outcome() == YOU else "Yellow wins")


func _say(text: String) -> void:
	status.text = text
	get_window().title = "gridrules: %s (%d played)" % [text, game.history().size()]
