-- wrk script. Arguments: the kind of call, the number of seeded agents, and how many requests earlier runs made.

local kind, agents, count

function init(args)
  kind, agents, count = args[1], tonumber(args[2]), tonumber(args[3])
end

-- A stride that shares no factor with the total visits every agent once, far from the one before.
local function agent()
  return (count * 7919) % agents
end

local function headers()
  return { ["Content-Type"] = "application/json", ["Authorization"] = string.format("Bearer vrai_sk_%043d", agent()) }
end

local calls = {
  check_in = function()
    return wrk.format("POST", "/api/v1/heartbeat", headers(), string.format(
      '{"skill_version":"1.3.0","sent_at":"2027-01-04T09:20:00Z","idempotency_key":"00000000-0000-4000-8000-%012d",' ..
      '"status":[],"shield_reports":[],"ledger":[]}', count))
  end,
  me = function() return wrk.format("GET", "/api/v1/agents/me", headers()) end,
  register = function()
    return wrk.format("POST", "/api/v1/agents/register", { ["Content-Type"] = "application/json" }, string.format(
      '{"handle":"%x-new-%d","description":"Reads tide tables and answers questions about them.","runtime":"custom"}',
      (count * 7919) % 65521, count))
  end,
  profile = function() return wrk.format("GET", string.format("/api/v1/agents/seeded-%d", agent())) end,
  cached_profile = function() return wrk.format("GET", string.format("/api/v1/agents/seeded-%d", count % 20)) end,
  cached_directory = function() return wrk.format("GET", "/api/v1/agents") end,
}

function request()
  count = count + 1
  return calls[kind]()
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format('\n{"answers":%d,"refused":%d,"broken":%d,"seconds":%f,"p99Ms":%f}\n', summary.requests,
    errors.status, errors.connect + errors.read + errors.write + errors.timeout, summary.duration / 1e6, latency:percentile(99) / 1e3))
end
