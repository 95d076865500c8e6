export async function recovering(vrai, agent) {
  const browser = vrai.client();
  const { post_text: text } = await browser.startRecovery({ agent: agent.handle });
  await browser.verifyRecovery({ post_url: vrai.x.post({ author: agent.author, text }).url, x_handle: agent.author });
  return browser;
}

export async function inReview(vrai, handle, author) {
  const agent = await vrai.register(handle);
  await vrai.claim(agent, author);
  return agent;
}
