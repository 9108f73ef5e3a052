-- Two threads share a lock that they test and then take in two steps. The goal is the bug: both inside.
-- With --set atomic=true the two steps are one, and the bug is out of reach.
local atomic = param("atomic", false)

title = atomic and "A lock taken in one step" or "A racy lock: both threads get inside"
start = { A = "idle", B = "idle", lock = "free" }

function moves(state, move)
  for _, thread in ipairs { "A", "B" } do
    local at = state[thread]
    if at == "idle" and state.lock == "free" and not atomic then
      move(thread .. " sees free", with(state, { [thread] = "ready" }))
    elseif at == "ready" or (at == "idle" and state.lock == "free") then
      move(thread .. " locks", with(state, { [thread] = "inside", lock = "held" }))
    elseif at == "inside" then
      move(thread .. " unlocks", with(state, { [thread] = "idle", lock = "free" }))
    end
  end
end

function goal(state)
  return state.A == "inside" and state.B == "inside"
end
