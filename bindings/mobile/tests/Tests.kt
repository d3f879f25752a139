package tests

import gridrules.Archive
import gridrules.Bot
import gridrules.Fault
import gridrules.Format
import gridrules.Foul
import gridrules.Game
import gridrules.Grade
import gridrules.GridRulesException
import gridrules.Limits
import gridrules.Mark
import gridrules.Outcome
import gridrules.Phase
import gridrules.Player
import gridrules.Reason
import gridrules.Tree
import kotlinx.coroutines.async
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeout
import kotlinx.coroutines.yield

private var passed = 0

private fun same(got: Any?, wanted: Any?) {
    check(got == wanted) { "got $got, but wanted $wanted" }
    passed++
}

private inline fun <reified Refusal : GridRulesException> refused(words: String, call: () -> Unit) {
    val error = runCatching(call).exceptionOrNull()
    check(error is Refusal && words in error.message.orEmpty()) { "got $error, but wanted $words" }
    passed++
}

private fun after(rules: String, moves: String) = Game(rules).apply { readMoves(moves) }

private fun games() {
    val game = after("reversi", "f5")
    same(game.toMove() to game.score(), Player.SECOND to listOf(4, 1))
    same(game.cells()[37] to game.lastFlips(), Player.FIRST to listOf(36))
    refused<GridRulesException.FlipsNothing>("flip") { game.play(0) }
    refused<GridRulesException.OffBoard>("-7") { game.flips(-7) }
    refused<GridRulesException.BadRules>("chess") { Game("chess") }
    refused<GridRulesException.BadArgument>("player") { game.undoTurn(Player.NOBODY) }
    val popOut = Game("popout").apply { drop(3) }.apply { drop(3) }.apply { pop(3) }
    same(popOut.writeMoves() to popOut.writeSvg().startsWith("<svg"), "4 4 p4" to true)
    same(popOut.apply { reset() }.history(), listOf<Int>())
    game.setTag("first", "Zoë")
    game.end(Outcome.FIRST_WON, Reason.RESIGNED)
    val loaded = Game.load(game.save())
    same(listOf(loaded.tag("first"), loaded.reason(), "$loaded"), listOf("Zoë", Reason.RESIGNED, "$game"))
}

private fun openings() {
    val game = after("renju:opening=rif", "h8 h9 j10")
    game.play(game.readMove("swap"))
    game.readMoves("i9 a15")
    same(listOf(game.phase(), game.swapped(), game.offered()), listOf(Phase.OFFER, true, listOf(0)))
    val copy = Game(game.rules()).apply { readPosition(game.writePosition()) }
    same(copy.history() to copy.offers(), game.history() to 2)
    same(after("renju", "f8 a1 g8 a3 h9 a5 h10").foul(112), Foul.DOUBLE_THREE)
}

private fun trees() {
    val tree = Tree(after("gomoku", "h8 i9"))
    val side = tree.add(1, 0)
    tree.setMark(side, Mark.BAD)
    tree.setClock(side, 1500, null)
    refused<GridRulesException.BadArgument>("negative") { tree.setClock(side, -1, null) }
    tree.setComment(side, "Too far")
    val again = Archive(tree.writeRecord(Format.SGF).toByteArray()).tree(0)
    same(again.node(again.children(1)[1]), tree.node(side))
    same(Tree.load(tree.save()).game(side).writeMoves(), "h8 a15")
    refused<GridRulesException.BadArgument>("node") { tree.node(-1) }
}

private suspend fun searches() {
    val bot = Bot("level=10,seed=1")
    val game = after("tictactoe", "a1 b2 a2")
    same(bot.choose(game).move to bot.hints(game).map { it.chance }, 0 to listOf(5000, 0, 0, 0, 0, 0))
    game.readMoves("c3")
    same(bot.solveBlocking(game).outcome, Outcome.FIRST_WON)
    val review = bot.review(game).last()
    same(review.grade to review.reason, Grade.BLUNDER to Fault.MISSED_BLOCK)

    val board = Game("connect4")
    val puzzle = bot.makePuzzle(board, 1)
    puzzle.moves.forEach(board::play)
    same(bot.puzzle(board, puzzle.plies), listOf(puzzle.solution))
    refused<GridRulesException.BadArgument>("negative") { bot.choose(board, Limits(ms = -1)) }
    refused<GridRulesException.GameOver>("over") { bot.choose(after("connect4", "1212121")) }
}

/** These searches would never end, and the last would wait for the one before it. */
private suspend fun cancelling() = coroutineScope {
    val (bot, endless) = Bot() to Game("reversi")
    val stopped = async { bot.solve(endless) }
    yield()
    bot.stop()
    same(endless.isLegal(stopped.await().move), true)

    val cancelled = launch { bot.solve(endless) }
    yield()
    Thread.sleep(50)
    cancelled.cancelAndJoin()
    same(bot.solve(Game("tictactoe")).outcome, Outcome.DRAW)
}

fun main() = runBlocking {
    games()
    openings()
    trees()
    withTimeout(600_000) {
        searches()
        cancelling()
    }
    println("Kotlin: $passed passed, 0 failed")
}
