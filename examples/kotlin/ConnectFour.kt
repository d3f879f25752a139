// Connect Four in a terminal, against the computer. In an app, `play` would run in a coroutine of the main thread.
package example

import gridrules.Bot
import gridrules.Game
import gridrules.GridRulesException
import gridrules.Outcome
import gridrules.Player
import kotlinx.coroutines.runBlocking

suspend fun play(game: Game, bot: Bot) {
    while (game.outcome() == Outcome.IN_PLAY) {
        if (game.toMove() == Player.SECOND) {
            val move = bot.choose(game).move
            println("The computer plays ${game.writeMove(move)}.")
            game.play(move)
            continue
        }
        print("${game}Your column: ")
        try {
            game.play(game.readMove(readlnOrNull() ?: return))
        } catch (refusal: GridRulesException) {
            println(refusal.message)
        }
    }
    println("$game${game.outcome()}")
}

fun main() = runBlocking { Game("connect4").use { game -> Bot("level=4").use { play(game, it) } } }
