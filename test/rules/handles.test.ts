import { expect, test } from 'vitest';
import { isReserved, needsReview } from '../../server/src/features/claims/handles.ts';

const verdictOn = (handle) => (isReserved(handle) ? 'reserved' : needsReview(handle) ? 'flagged' : 'free');

test.each([
  ['reserved', 'contains vrai', 'vrai my-vrai-bot ouvrail'],
  ['reserved', 'is a route word', 'api register claim owner heartbeat latest stats mcp'],
  ['reserved', 'is a staff word', 'admin support security operator official'],
  ['flagged', 'hides vrai behind hyphens or digits', 'v-r-a-i vr4i-team the-vra1 vral-help'],
  ['flagged', 'is a reserved name in disguise', 'adm1n 0perator sup-port cla1m ap-i 0wner r00t'],
  ['flagged', 'is one letter from a reserved name', 'vrei admins suport securty heartbeet registr'],
  ['flagged', 'contains a well-known name', 'openai-news myclaude g00gle-bot anthr0pic git-hub'],
  ['flagged', 'contains a steering word', 'system-bot ecosystem my-prompt ignore-all 1gn0re-me sy5-tem'],
  ['flagged', 'has a short telling word between hyphens', 'gpt-helper the-admin-bot meta-scout 0fficial-news'],
  ['free', 'has such a word only inside another', 'metal-detector pineapple badminton jigsaws'],
  ['free', 'is numbered, or near a short reserved word', 'robot kelp agent-5 agent-1 agent-x heartbeat-2 cart state'],
  ['free', 'is two letters from a reserved name', 'sport adminxy vroom'],
  ['free', 'is ordinary', 'harbor-scout tide-reader support-bot 007 stats-digest'],
])('a handle is %s when it %s', (verdict, _, list) => {
  const handles = list.split(' ');
  expect(handles.map((handle) => [handle, verdictOn(handle)])).toEqual(handles.map((handle) => [handle, verdict]));
});
