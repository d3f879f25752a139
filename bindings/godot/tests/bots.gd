extends "checks.gd"

var heard := []


## A bot whose signals go to `heard`.
func overheard(options):
	var bot = GridRulesBot.create(options)
	heard = []
	bot.chosen.connect(func(choice): heard.append(choice.move))
	bot.hinted.connect(func(hints): heard.append(hints.size()))
	bot.refused.connect(func(status, _message): heard.append(-status))
	return bot


func frames(count):
	for _frame in count:
		await tree.process_frame


func test_choosing_solving_and_hints():
	var bot = overheard("level=5")
	var game = after("connect4", "12121")
	same((await bot.choose(game)).move, 14)
	same([heard, bot.is_thinking()], [[14], false])

	game = after("tictactoe", "a3 b3")
	var proof = await bot.solve(game)
	same([proof.exact, proof.outcome, proof.chance, proof.plies], [true, GridRules.FIRST, 10000, 5])
	var hints: Array[GridRulesChoice] = await bot.hints(game)
	same(hints.map(func(hint): return hint.chance), [10000, 10000, 10000, 5000, 5000, 5000, 5000])
	same(heard, [14, proof.move, 7])
	same((await bot.hints(GridRulesGame.create("gomoku:rows=40,cols=40"), 1)).size(), 1000)


func test_a_seed_repeats():
	var bot = GridRulesBot.create("level=10,seed=7")
	var game = after("reversi", "f5d6c3")
	var first = await bot.choose(game, 0, 3000)
	bot.reset()
	var again = await bot.choose(game, 0, 3000)
	same([again.move, again.score, again.nodes], [first.move, first.score, first.nodes])
	same(first.nodes < 10000 and first.depth > 0, true)


func test_frames_go_on_until_it_is_stopped():
	var bot = overheard("")
	var game = GridRulesGame.create("reversi")
	var answer = bot.solve(game)
	await frames(20)
	same([bot.is_thinking(), heard], [true, []])
	bot.stop()
	var choice = await answer
	same([choice.exact, game.check_move(choice.move)], [false, OK])


func wait_for(answer):
	heard.append(await answer)


func test_a_search_that_is_given_up_wakes_its_await_with_nothing():
	var bot = overheard("")
	var endless = GridRulesGame.create("reversi")
	wait_for(bot.solve(endless))
	bot.cancel()
	same(bot.is_thinking(), false)
	wait_for(bot.hints(endless))
	await bot.choose(after("connect4", "12121"))
	wait_for(bot.solve(endless))
	var watched = weakref(bot)
	bot = null
	await frames(3)
	same([heard, watched.get_ref()], [[null, [], 14, null], null])


func test_the_next_search_may_begin_in_a_signal():
	var bot = GridRulesBot.create("level=10")
	var game = GridRulesGame.create("tictactoe")
	var go_on = func(choice):
		game.play(choice.move)
		bot.choose(game)
	bot.chosen.connect(go_on)
	bot.choose(game)
	await bot.refused
	bot.chosen.disconnect(go_on)
	same([game.outcome(), bot.status()], [GridRules.DRAW, GridRules.GAME_OVER])


func test_a_review_says_why():
	var bot = GridRulesBot.create()
	same(await bot.review(null), [])
	var reviews: Array[GridRulesReview] = await bot.review(after("tictactoe", "a1 b2 a2 c3"))
	var last = reviews.back()
	same([last.ply, last.grade, last.reason], [3, GridRules.BLUNDER, GridRules.FAULT_MISSED_BLOCK])
	same([last.best, last.refutation[0], last.better_line[0], last.after], [0, 0, 0, 0])


func test_a_puzzle_is_made_and_solved():
	var bot = GridRulesBot.create("seed=1")
	var game = GridRulesGame.create("connect4")
	var puzzle: GridRulesPuzzle = await bot.make_puzzle(game, 1)
	for move in puzzle.moves:
		game.play(move)
	same(await bot.puzzle(game, puzzle.plies), [puzzle.solution])
	same(await bot.make_puzzle(game, 6), null)
	refused(bot, GridRules.BAD_ARGUMENT, "difficulty")


func test_refusals_are_heard():
	var bot = overheard("")
	var game = after("connect4", "1212121")
	same(await bot.choose(game), null)
	refused(bot, GridRules.GAME_OVER, "over")
	same(await bot.hints(null), [])
	refused(bot, GridRules.BAD_ARGUMENT, "null")
	same(await bot.solve(game, -5), null)
	refused(bot, GridRules.BAD_ARGUMENT, "max_ms is -5")
	same(heard, [-GridRules.GAME_OVER, -GridRules.BAD_ARGUMENT, -GridRules.BAD_ARGUMENT])
	same(silently(func(): return GridRulesBot.create("level=11")), null)


func test_quitting_while_it_thinks():
	tree.root.set_meta("bot", GridRulesBot.create())
	tree.root.get_meta("bot").solve(GridRulesGame.create("reversi"))
