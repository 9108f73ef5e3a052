-- Variables of every kind, with names and values that hold one another: x and max, 1 and 10, idle and idler.
start = { x = 0, max = 1, phase = { a = "idle", b = "idler" }, queue = {}, turn = "a", open = true }

function moves(state, move)
  if not state.open then return end
  if state.x == 11 then return move("close", with(state, { open = false })) end
  if state.x > 1 then return move("count", with(state, { x = state.x == 2 and 10 or 11 })) end
  move("count", with(state, { x = state.x + 1 }))
  move("pass", with(state, { turn = state.turn == "a" and "b" or "a" }))
  if state.phase[state.turn] ~= "waiting" then
    local after = with(state)
    after.phase[state.turn] = "waiting"
    table.insert(after.queue, state.turn)
    move(state.turn .. " asks", after)
  end
end

function goal(state)
  return state.x == 10 and #state.queue == 2
end
