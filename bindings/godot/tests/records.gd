extends "checks.gd"

const FILE = "(;GM[4]PB[Zoë];B[hh](;W[ig]C[Fine])(;W[aa]))(;GM[4];B[hh];W[hh])"


func test_an_archive_gives_games_and_trees():
	var archive = GridRulesArchive.new()
	same(archive.game(0), null)
	refused(archive, GridRules.BAD_ARGUMENT, "no file")
	same([archive.open(FILE.to_utf8_buffer(), "renju"), archive.count()], [OK, 2])
	var game = archive.game(0)
	same([game.tag("first"), game.write_moves()], ["Zoë", "h8 i9"])
	same("1. h8 i9" in game.write_record(GridRules.PGN), true)
	same(archive.tree(0).node(2).comment, "Fine")
	same(archive.game(1), null)
	refused(archive, GridRules.OCCUPIED, "move 2")
	same([archive.open(FILE, "chess"), archive.count()], [GridRules.BAD_RULES, 2])


func test_a_tree_is_edited_and_saved():
	var study = GridRulesTree.create(after("tictactoe", "b2 a1"))
	var side = study.add(1, 0)
	same([study.set_mark(side, GridRules.MARK_GOOD), study.set_clock(side, 500, -1)], [OK, OK])
	same([study.promote(side), study.set_comment(side, "Even")], [OK, OK])
	same(study.children(1), [side, 2])
	same(study.add(1, 4), -1)
	refused(study, GridRules.OCCUPIED, "occupied")

	var copy = GridRulesTree.create(GridRulesGame.create("reversi"))
	same(copy.load(study.save()), OK)
	var node = copy.node(copy.last())
	same([node.move, node.mark, node.left_ms, node.spent_ms], [0, GridRules.MARK_GOOD, 500, -1])
	same([copy.remove(copy.last()), copy.game(copy.last()).write_moves()], [OK, "b2 a1"])
	same(copy.node(-1), {})


func test_an_opening_rule_is_played():
	var game = after("gomoku:opening=swap2", "h8 i9 l7")
	same(
		[game.phase(), game.play(GridRules.SWAP), game.swapped()],
		[GridRules.PHASE_CHOOSE, OK, true]
	)
