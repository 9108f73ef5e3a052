-- Nested states: the Towers of Hanoi as three lists of discs.
local discs = param("discs", 11)
start = { {}, {}, {} }
for disc = discs, 1, -1 do table.insert(start[1], disc) end

function moves(state, move)
  for a, source in ipairs(state) do
    for b, target in ipairs(state) do
      local disc = source[#source]
      if disc and a ~= b and (#target == 0 or target[#target] > disc) then
        local next = with(state, {})
        next[a][#source], next[b][#target + 1] = nil, disc
        move("move " .. disc, next)
      end
    end
  end
end

function goal(state)
  return #state[3] == discs
end
