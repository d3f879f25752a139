-- A handle outlives every reference to the loader, which can be called again. Run it in build/love.
local function open()
  return require("gridrules")(assert(io.open("gridrules.h")):read("*a"), "./libgridrules.so")
end

local game = assert(open().new("game", "reversi"))
collectgarbage()
assert(open().call("game_play", game, 19, nil))
game = nil
collectgarbage()
assert(select(2, open().new("game", "chess")):find("chess"))
