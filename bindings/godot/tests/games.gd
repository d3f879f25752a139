extends "checks.gd"


func matches(pattern, file):
	var text = FileAccess.get_file_as_string(OS.get_environment("GRIDRULES_ROOT").path_join(file))
	return RegEx.create_from_string(pattern).search_all(text)


func test_a_pop():
	var game = after("popout", "44")
	same(game.pop(0), GridRules.FORBIDDEN)
	same(game.pop(-1), GridRules.OFF_BOARD)
	same(game.pop(3), OK)
	same(game.cells()[38], GridRules.SECOND)


func test_hashes_and_saves_are_the_native_ones():
	var cases = matches('{"(.+)", "(.+)", "(\\w{8})(\\w{8}) (\\w{8})"}', "ffi/tests/c/pinned.c")
	same(cases.size() >= 7, true)
	for found in cases:
		var game = after(found.strings[1], found.strings[2])
		var high = found.strings[3].hex_to_int()
		same(game.position_hash(), high << 32 | found.strings[4].hex_to_int())
		same(game.save().right(8), found.strings[5])


func test_a_game_to_its_end():
	var game = after("connect4", "12121")
	same([game.rows(), game.cols(), game.gravity(), game.stones_left()], [6, 7, true, 1])
	same([game.to_move(), game.landing(0), game.last_move()], [GridRules.SECOND, 14, 21])
	same(game.winning_moves(GridRules.FIRST), [14])
	var twin = game.duplicate()
	same([game.drop(1), game.place(2, 0, GridRules.FIRST)], [OK, OK])
	same([game.outcome(), game.to_move()], [GridRules.FIRST, GridRules.NOBODY])
	same(game.winning_cells(), [14, 21, 28, 35])
	same(game.cells().slice(35), [1, 2, 0, 0, 0, 0, 0])
	same(twin.history(), [35, 36, 28, 29, 21])
	same([game.undo_turn(GridRules.SECOND), game.write_moves()], [OK, "12121"])
	same([game.redo(), game.undo(), game.write_position()], [OK, OK, twin.write_position()])
	same(game.end(GridRules.FIRST, GridRules.RESIGNED), OK)
	same([game.outcome(), game.reason()], [GridRules.FIRST, GridRules.RESIGNED])
	game.reset()
	same([game.last_move(), game.outcome()], [GridRules.NO_MOVE, GridRules.IN_PLAY])


func test_other_games():
	var game = GridRulesGame.create("reversi")
	same(game.legal_moves(), [19, 26, 37, 44])
	same(
		[game.read_move("f5"), game.write_move(19), game.write_move(GridRules.PASS)],
		[37, "d3", "pass"]
	)
	same(game.flips(37), [36])
	same(game.play(37), OK)
	same(game.last_flips(), [36])
	same(game.score(), [4, 1])
	same(game.set_rules("tictactoe"), OK)
	same(game.read_position("X../.O./...", GridRules.FIRST), OK)
	same(game.cells(), [1, 0, 0, 0, 2, 0, 0, 0, 0])
	same(GridRulesGame.create("ultimate").blocks().size(), 9)
	same(GridRulesGame.create("reversi:walls=a1").cells()[0], GridRules.WALL)


func test_refusals_change_nothing():
	var game = after("connect4", "111111")
	var before = game.save()
	for case in [
		[game.drop.bind(0), GridRules.COLUMN_FULL, "column 0"],
		[game.drop.bind(-1), GridRules.OFF_BOARD, "column -1"],
		[game.drop.bind((1 << 32) + 3), GridRules.BAD_ARGUMENT, "4294967299"],
		[game.play.bind(3), GridRules.FLOATING, "column 3"],
		[game.check_move.bind(35), GridRules.OCCUPIED, "occupied"],
		[game.place.bind(5, 3, GridRules.SECOND), GridRules.OUT_OF_TURN, "turn"],
		[game.undo_turn.bind(0), GridRules.BAD_ARGUMENT, "player is 0"],
		[game.end.bind(1, 9), GridRules.BAD_ARGUMENT, "reason is 9"],
		[game.redo, GridRules.NOTHING_TO_REDO, "redo"],
		[game.set_rules.bind("chess"), GridRules.BAD_RULES, "chess"],
		[game.read_moves.bind("2 3 1"), GridRules.COLUMN_FULL, "full"],
		[game.load.bind(before.replace("moves ", "moves 2")), GridRules.BAD_SAVE, "altered"],
		[game.load.bind(7), GridRules.BAD_ARGUMENT, "not int"],
	]:
		same(case[0].call(), case[1])
		refused(game, case[1], case[2])
		same(game.save(), before)
	same(game.landing(0), GridRules.NO_MOVE)
	refused(game, GridRules.COLUMN_FULL, "full")
	same([game.drop(1), game.error_message()], [OK, ""])
	same(silently(func(): return GridRulesGame.create("chess")), null)


func test_saves():
	var game = after("reversi", "f5d6")
	same(game.set_tag("first", 'Zoë "李"'), OK)
	var text = game.save()
	var utf16 = PackedByteArray([0xFF, 0xFE]) + (text + "\r\n").to_utf16_buffer()
	for saved in [text, text.to_utf8_buffer(), utf16]:
		var opened = GridRulesGame.create("tictactoe")
		same(opened.load(saved), OK)
		same(
			[opened.rules(), opened.tag("first"), str(opened)], [game.rules(), 'Zoë "李"', str(game)]
		)
