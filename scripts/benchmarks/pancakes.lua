-- Flat states: nine pancakes, of which two, three, all but one or all are flipped.
local count = param("count", 9)
start = {}
for _, size in ipairs { 3, 1, 4, 8, 5, 9, 2, 6, 7 } do
  if size <= count then start[#start + 1] = size end
end

local flips = { 2, 3, count - 1, count }
local names = { "flip 2", "flip 3", "flip most", "flip all" }

function moves(state, move)
  for flip, top in ipairs(flips) do
    local next = { table.unpack(state) }
    for i = 1, top do next[i] = state[top + 1 - i] end
    move(names[flip], next)
  end
end

function goal(state)
  for i = 1, count do
    if state[i] ~= i then return false end
  end
  return true
end
