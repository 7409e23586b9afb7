// Debugs a test with Microsoft's own client for the Debug Adapter Protocol.
// Usage: node .ci/dap.js PATH_TO_PELL, with @vscode/debugadapter-testsupport on NODE_PATH.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { DebugClient } = require("@vscode/debugadapter-testsupport");

const SCRIPT = `return {
  on_scale = function(self, strike)
    local blows = (self.state.blows or 0) + 1
    self.state.blows = blows
    strike:add("damage", blows < 3 and blows or self.state.missing)
  end,
}`;
const TEST = `ruleset: mine
dice: max
map: Ha
actors: {H: {is: fighter, equip: [spear], abilities: [first_blood]}, a: {is: dummy, stats: {max_hp: 99}}}
steps: [H: move east, H: move east, H: move east]`;

/**
 * @param {DebugClient} client
 * @param {string} root
 * @param {string} script
 */
async function debug(client, root, script) {
  const thread = { threadId: 1 };
  const stop = async (request, reason, line) =>
    (await Promise.all([client.assertStoppedLocation(reason, { path: script, line }), request()]))[0].body;
  const value = async (expression) => (await client.evaluateRequest({ expression })).body.result;

  await client.hitBreakpoint({ root, scenario: "tests/blows.yaml" }, { path: script, line: 4 });
  assert.equal(await value("blows"), "1");

  const breakpoints = [
    { line: 4, condition: "blows == 2" },
    { line: 5, logMessage: "blow {blows} on {strike.target}" },
  ];
  await client.setBreakpointsRequest({ source: { path: script }, breakpoints });
  const logged = client.assertOutput("console", "blow 1 on Dummy");
  const { stackFrames } = await stop(() => client.continueRequest(thread), "breakpoint", 4);
  await logged;
  const { scopes } = (await client.scopesRequest({ frameId: stackFrames[0].id })).body;
  const { variables } = (await client.variablesRequest({ variablesReference: scopes[0].variablesReference })).body;
  assert.deepEqual(
    variables.map((it) => it.name),
    ["self", "strike", "blows"],
  );
  assert.equal(await value("a:stat('hp')"), "92");

  await stop(() => client.nextRequest(thread), "step", 5);
  await stop(() => client.stepBackRequest(thread), "step", 4);
  await stop(() => client.continueRequest(thread), "exception", 5);
  assert.equal(await value("blows"), "3");
  await stop(() => client.reverseContinueRequest(thread), "breakpoint", 4);
  assert.equal(await value("blows"), "2");
  await stop(() => client.continueRequest(thread), "exception", 5);
  await Promise.all([client.waitForEvent("terminated"), client.continueRequest(thread)]);
}

async function main() {
  const pell = path.resolve(process.argv[2]);
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "pell-"));
  const script = path.join(root, "scripts/mine/abilities/first_blood.lua");
  const client = new DebugClient(pell, "dap", "pell");
  try {
    execFileSync(pell, ["init", root]);
    fs.writeFileSync(script, SCRIPT);
    fs.writeFileSync(path.join(root, "tests/blows.yaml"), TEST);
    await client.start();
    await debug(client, root, script);
    console.log("dap: stopped, stepped, went back and ended as it should");
  } finally {
    await client.stop();
    fs.rmSync(root, { recursive: true });
  }
}

main();
