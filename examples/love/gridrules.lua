-- Opens gridrules through LuaJIT's FFI. It takes the text of gridrules.h and the library's path.
local ffi = require("ffi")

return function(header, path)
  -- The registry keeps the library loaded for as long as any handle may still need freeing.
  local registry = debug.getregistry()
  if registry.gridrules then return registry.gridrules end
  -- The FFI reads C, but has no preprocessor.
  ffi.cdef((header:gsub("\r", "")
    :gsub("//[^\n]*", "")
    :gsub("#ifdef __cplusplus.-#endif", "")
    :gsub("#define (GRIDRULES_[%u_]+) (%-?%d+)", "static const int %1 = %2;")
    :gsub("#[^\n]*", "")
    :gsub("GRIDRULES_API", "")))
  local C = ffi.load(path)
  local failure = ffi.new("gridrules_error")
  local gridrules = { C = C }
  registry.gridrules = gridrules

  -- Calls gridrules_NAME, adding its last argument. Gives true, or nil and the message.
  function gridrules.call(name, ...)
    local arguments, count = { ... }, select("#", ...) + 1
    arguments[count] = failure
    if C["gridrules_" .. name](unpack(arguments, 1, count)) == C.GRIDRULES_OK then return true end
    return nil, ffi.string(failure.message)
  end

  -- Makes a "game", "bot", "tally" or "cancel", which the garbage collector frees.
  function gridrules.new(kind, ...)
    local out, arguments = ffi.new("gridrules_" .. kind .. " *[1]"), { ... }
    local count = select("#", ...) + 1
    arguments[count] = out
    local ok, message = gridrules.call(kind .. "_new", unpack(arguments, 1, count))
    return ok and ffi.gc(out[0], C["gridrules_" .. kind .. "_free"]), message
  end

  -- Makes a "state", "limits" or "choice", with its struct_size set.
  function gridrules.struct(kind)
    return ffi.new("gridrules_" .. kind, ffi.sizeof("gridrules_" .. kind))
  end

  return gridrules
end
