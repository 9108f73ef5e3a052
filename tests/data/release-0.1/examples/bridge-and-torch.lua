-- Four people cross a bridge at night, at most two at a time, with one torch.
-- A pair walks at the slower one's pace: each move has a cost, in minutes.
local minutes = { 1, 2, 5, 10 }

title = "Bridge and torch"
reading = "A state lists who has crossed, by their minutes; * is the torch."
start = { false, false, false, false, torch = false } -- true on the far side

function moves(state, move)
  local side = not state.torch
  for i = 1, #minutes do
    for j = i, #minutes do
      if state[i] == state.torch and state[j] == state.torch then
        local who = i == j and minutes[i] or minutes[i] .. "+" .. minutes[j]
        move((side and "cross " or "return ") .. who, with(state, { [i] = side, [j] = side, torch = side }), minutes[j])
      end
    end
  end
end

function goal(state)
  return state[1] and state[2] and state[3] and state[4]
end

function label(state)
  local crossed = {}
  for i, pace in ipairs(minutes) do
    if state[i] then crossed[#crossed + 1] = pace end
  end
  return #crossed == 0 and "nobody" or table.concat(crossed, " ") .. (state.torch and " *" or "")
end
