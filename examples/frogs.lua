-- Frogs (F) and toads (T) swap ends. Each only goes forward: a step, or a jump over one of the other kind.
local n = param("n", 2)
title = "Frogs and toads"
start = ("F"):rep(n) .. "." .. ("T"):rep(n)

function moves(row, move)
  local function try(name, from, to)
    local next, found = row:gsub(from, to)
    if found > 0 then move(name, next) end
  end
  try("F steps", "F%.", ".F")
  try("T steps", "%.T", "T.")
  try("F jumps", "FT%.", ".TF")
  try("T jumps", "%.FT", "TF.")
end

function goal(row)
  return row == start:reverse()
end

colors = { F = "lightgreen", T = "sandybrown" }

function board(row)
  return { row }
end
