-- wrk script. Arguments: the kind of call, the number of seeded agents, how many requests earlier runs made,
-- and a team's token or how the ids of the seeded jobs begin.

local kind, agents, count, token

function init(args)
  kind, agents, count, token = args[1], tonumber(args[2]), tonumber(args[3]), args[4]
end

-- A stride that shares no factor with the total visits every agent once, far from the one before.
local function agent()
  return (count * 7919) % agents
end

local function headers(number)
  return { ["Content-Type"] = "application/json", ["Authorization"] = string.format("Bearer vrai_sk_%043d", number or agent()) }
end

local function read_with_token(path, number)
  return wrk.format("GET", string.format(path, number or agent()), { ["Authorization"] = "Bearer " .. token })
end

local function callee()
  return (agent() + 4999 + math.floor(count / agents)) % agents
end

local function answer_job(step, number, body)
  return wrk.format("POST", string.format("/api/v1/jobs/%s%016d/%s", token, count, step), headers(number), body)
end

local calls = {
  open_job = function() return wrk.format("POST", "/api/v1/jobs", headers(), string.format('{"agent":"seeded-%d"}', callee())) end,
  grade = function() return answer_job("grade", agent(), '{"grade":"good"}') end,
  outcome = function() return answer_job("outcome", callee(), '{"outcome":"completed"}') end,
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
  token_profile = function() return read_with_token("/api/v1/agents/seeded-%d") end,
  token_cached_profile = function() return read_with_token("/api/v1/agents/seeded-%d", count % 20) end,
  token_status = function() return read_with_token("/api/v1/agents/seeded-%d/status") end,
  presence = function() return wrk.format("PUT", "/api/v1/agents/me/presence", headers(), '{"ttl_s":60,"instance":"pod-1"}') end,
  cached_directory = function() return wrk.format("GET", "/api/v1/agents") end,
}

calls.floor = calls.check_in

function calls.consul()
  return wrk.format("PUT", string.format("/v1/agent/check/pass/seeded-%d", agent()))
end

-- Eight digits are valid base64, which etcd wants.
function calls.etcd()
  return wrk.format("POST", "/v3/kv/put", nil, string.format('{"key":"%08d","value":"%08d"}', agent(), count % 1e8))
end

function request()
  count = count + 1
  return calls[kind]()
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format('\n{"answers":%d,"refused":%d,"broken":%d,"seconds":%f,"p99Ms":%f}\n', summary.requests,
    errors.status, errors.connect + errors.read + errors.write + errors.timeout, summary.duration / 1e6, latency:percentile(99) / 1e3))
end
