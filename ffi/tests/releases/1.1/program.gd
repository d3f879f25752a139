extends Node
## A GDScript program written against release 1.1, which uses every name of the add-on. Never edit it.

const CONSTANTS = """NOBODY 0 FIRST 1 SECOND 2 WALL 3 IN_PLAY 0 DRAW 3 NO_MOVE -1 PASS -2 RESIGNED 1
OUT_OF_TIME 2 AGREED 3 FORFEITED 4 UNSTATED 5 BAD_ARGUMENT 2 OUT_OF_MEMORY 3 INTERNAL_ERROR 5
BAD_RULES 6 BAD_SIZE 7 OFF_BOARD 9 OCCUPIED 10 COLUMN_FULL 11 FLOATING 12 FLIPS_NOTHING 13
OUT_OF_TURN 14 GAME_OVER 15 CANNOT_PASS 16 MUST_PASS 17 NO_GRAVITY 18 NOTHING_TO_UNDO 19
NOTHING_TO_REDO 20 BAD_POSITION 22 NO_SIDE_TO_MOVE 23 TOO_LARGE 24 BAD_TEXT 25 BAD_SAVE 26
NEWER_SAVE 27 BAD_OPTIONS 28 NO_SEARCH 29 FORBIDDEN 30"""

var passed := 0


## Checks a value and its type.
func same(found, expected) -> void:
	if typeof(found) == typeof(expected) and found == expected:
		passed += 1
	else:
		push_error("%s is not %s" % [found, expected])


func playing() -> void:
	var game := GridRulesGame.create("connect4")
	same([game.rows(), game.cols(), game.gravity(), game.stones_left()], [6, 7, true, 1])
	same([game.drop(3), game.play(game.landing(4)), game.place(4, 3, GridRules.FIRST)], [OK, OK, OK])
	same([game.to_move(), game.last_move(), game.cells()[38]], [GridRules.SECOND, 31, 1])
	same(game.history(), PackedInt32Array([38, 39, 31]))
	same([game.undo(), game.redo(), game.undo_turn(GridRules.SECOND)], [OK, OK, OK])
	same([game.check_move(38), game.status()], [GridRules.OCCUPIED, GridRules.OCCUPIED])
	same(game.error_message() != "", true)
	game.reset()
	same(game.read_moves("121212"), OK)
	same(game.winning_moves(GridRules.FIRST), PackedInt32Array([14]))
	var copy: GridRulesGame = game.duplicate()
	same([copy.position_hash(), copy.drop(0), copy.outcome()], [game.position_hash(), OK, 1])
	same(copy.winning_cells(), PackedInt32Array([14, 21, 28, 35]))

	same([game.set_rules("othello"), game.rules()], [OK, "reversi:rows=8,cols=8"])
	same(game.legal_moves(), PackedInt32Array([19, 26, 37, 44]))
	same([game.flips(19), game.play(19)], [PackedInt32Array([27]), OK])
	same([game.last_flips(), game.score()], [PackedInt32Array([27]), PackedInt32Array([4, 1])])
	same(GridRulesGame.create("ultimate").blocks().size(), 9)


func texts() -> void:
	var game := GridRulesGame.create("tictactoe")
	same([game.read_position("X../.../... O"), game.read_position("X../.../...", 2)], [OK, OK])
	same([game.read_move("b2"), game.write_move(4), game.play(4)], [4, "b2", OK])
	same([game.write_moves(), game.write_position()], ["b2", "X../.O./... X"])
	same("3 X . ." in str(game), true)
	same([game.set_tag("first", "Ann"), game.end(GridRules.DRAW, GridRules.AGREED)], [OK, OK])
	for saved in [game.save(), game.save().to_utf8_buffer()]:
		var read := GridRulesGame.create("reversi")
		same([read.load(saved), read.tag("first"), read.reason()], [OK, "Ann", GridRules.AGREED])


func bots() -> void:
	var game := GridRulesGame.create("tictactoe")
	var bot := GridRulesBot.create("level=10,memory_mb=1")
	game.read_moves("a3 b3 a2 c3")
	var best: GridRulesChoice = await bot.solve(game, 0, 0)
	same([best.move, best.chance, best.outcome, best.plies], [6, 10000, GridRules.FIRST, 1])
	same([best.score, best.exact, best.depth > 0, best.nodes >= 0], [3, true, true, true])
	bot.choose(game, 1000, 1000)
	same([bot.is_thinking(), (await bot.chosen).move], [true, 6])
	bot.hints(game)
	var hints: Array[GridRulesChoice] = await bot.hinted
	same([hints.size(), hints[0].move], [5, 6])

	bot.solve(GridRulesGame.create("gomoku"))
	bot.stop()
	same((await bot.chosen).exact, false)
	bot.choose(game)
	bot.cancel()
	bot.reset()
	same(bot.is_thinking(), false)
	game.play(6)
	bot.choose(game)
	same(await bot.refused, [GridRules.GAME_OVER, bot.error_message()])
	same([bot.status(), GridRulesBot.create() != null], [GridRules.GAME_OVER, true])


func _ready() -> void:
	var words := CONSTANTS.replace("\n", " ").split(" ")
	for at in range(0, words.size(), 2):
		same(ClassDB.class_has_integer_constant("GridRules", words[at]), true)
		same(ClassDB.class_get_integer_constant("GridRules", words[at]), int(words[at + 1]))
	playing()
	texts()
	await bots()
	print("1.1's GDScript program: %d passed" % passed)
