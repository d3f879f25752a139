-- Connect Four against the bot: `make love`. gridrules.h and the library lie beside this file.
local ffi = require("ffi")
local file = ({ Windows = "gridrules.dll", OSX = "libgridrules.dylib" })[ffi.os] or "libgridrules.so"
local gridrules = require("gridrules")(
  assert(love.filesystem.read("gridrules.h")), love.filesystem.getSource() .. "/" .. file)
local C, call = gridrules.C, gridrules.call

local SIZE = 80
local COLOURS = { [0] = { 0.05, 0.1, 0.25 }, { 0.9, 0.28, 0.3 }, { 1, 0.8, 0.2 } }
local ENDINGS = { "You win", "The bot wins", "A draw" }

local game = assert(gridrules.new("game", "connect4"))
local bot = assert(gridrules.new("bot", "level=5,seed=" .. os.time()))
local state, choice = gridrules.struct("state"), gridrules.struct("choice")
local answer = ffi.new("int32_t[1]")

local function refresh()
  assert(call("game_state", game, state))
  if state.to_move == C.GRIDRULES_SECOND then assert(call("bot_start", bot, game, nil)) end
  love.window.setTitle(("gridrules, %d played. %s"):format(state.ply, ENDINGS[state.outcome] or ""))
end

function love.load()
  refresh()
  love.window.setMode(state.cols * SIZE, state.rows * SIZE, { msaa = 4 })
end

function love.mousepressed(x)
  if state.to_move == C.GRIDRULES_SECOND then return end
  if state.outcome ~= C.GRIDRULES_IN_PLAY then
    assert(call("game_reset", game))
    return refresh()
  end
  local ok, message = call("game_drop", game, math.floor(x / SIZE), nil)
  if ok then refresh() else love.window.setTitle(message) end
end

-- The bot thinks for 4 ms of each frame.
function love.update()
  if state.to_move ~= C.GRIDRULES_SECOND then return end
  assert(call("bot_step", bot, 4000, answer))
  if answer[0] == 0 then return end
  assert(call("bot_result", bot, choice))
  assert(call("game_play", game, choice.move, nil))
  refresh()
end

function love.draw()
  love.graphics.clear(0.17, 0.37, 0.85)
  for row = 0, state.rows - 1 do
    for col = 0, state.cols - 1 do
      assert(call("game_cell", game, row, col, answer))
      love.graphics.setColor(COLOURS[answer[0]])
      love.graphics.circle("fill", (col + 0.5) * SIZE, (row + 0.5) * SIZE, 0.42 * SIZE)
    end
  end
end
