-- A counter of three wheels, whose size sets the number of states.
local size, priced = param("size", 10), param("priced", false)
start = { a = 0, b = 0, c = 0 }

function moves(state, move)
  move("a", with(state, { a = (state.a + 1) % size }), priced and 1 + state.b % 3 or 1)
  move("b", with(state, { b = (state.b + 1) % size }), priced and 1 + state.c % 3 or 1)
  move("c", with(state, { c = (state.c + 1) % size }), priced and 1 + state.a % 3 or 1)
end

function goal(state)
  return state.a == 4 and state.b == 5 and state.c == 6
end
