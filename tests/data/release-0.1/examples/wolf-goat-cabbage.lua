-- A farmer ferries a wolf, a goat and a cabbage over a river, one at a time.
-- Left without him, the wolf eats the goat and the goat eats the cabbage.
title = "Wolf, goat and cabbage"
reading = "A state reads “west bank | east bank”: Farmer, Wolf, Goat, Cabbage."
start = { farmer = "west", wolf = "west", goat = "west", cabbage = "west" }

function moves(state, move)
  local bank = state.farmer == "west" and "east" or "west"
  move("cross alone", with(state, { farmer = bank }))
  for _, cargo in ipairs { "wolf", "goat", "cabbage" } do
    if state[cargo] == state.farmer then
      move("take " .. cargo, with(state, { farmer = bank, [cargo] = bank }))
    end
  end
end

function allowed(state)
  return state.goat == state.farmer or (state.goat ~= state.wolf and state.goat ~= state.cabbage)
end

function goal(state)
  return state.wolf == "east" and state.goat == "east" and state.cabbage == "east"
end

function label(state)
  local banks = { west = "", east = "" }
  for _, name in ipairs { "farmer", "wolf", "goat", "cabbage" } do
    banks[state[name]] = banks[state[name]] .. name:sub(1, 1):upper()
  end
  return banks.west .. " | " .. banks.east
end
