import { addAuthenticator, listed, signUp } from "../support/accounts";
import { act, instruction, openRoom, startSeeded } from "../support/conquest";
import { button, DESKTOP, expect, NETWORK_ERRORS, REFUSALS, test, visit } from "../support/fixtures";

test("a guest becomes an account in mid-game, signs out, and signs in without a name", async ({
  device,
  tolerated,
}) => {
  tolerated.push(REFUSALS);
  const page = await device();
  await addAuthenticator(page);
  await startSeeded(page);
  await button(page, "Menu").tap();
  await page.getByRole("link", { name: "Sign in or make an account" }).tap();
  await expect(page.getByLabel("Your name")).toHaveValue("Otter");
  await button(page, "Create an account").tap();
  await page.getByRole("link", { name: "Continue" }).tap();
  await button(page, "Auto-place").tap();
  await expect(instruction(page)).toHaveText("Bid for the turn order");

  await visit(page, "/account");
  await button(page, "Sign out").tap();
  await expect(page.getByLabel("Your name")).toHaveValue("");
  await page.getByRole("link", { name: "Sign in" }).tap();
  await button(page, "Sign in with a passkey").tap();
  await page.getByRole("link", { name: /Conquest.*Your turn/ }).tap();
  await expect(instruction(page)).toHaveText("Bid for the turn order");
});

test("the browser's autofill signs in, and leads back to the page that was asked for", async ({ device }) => {
  const page = await device();
  await signUp(page, "Otter");
  await page.context().clearCookies();
  await page.goto("/");
  await page.goto("/account#autofill");
  await expect(page).toHaveURL(/\/account$/);
  await expect(page.getByLabel("Your name")).toHaveValue("Otter");
});

test("a cancelled prompt can be tried again without a reload", async ({ device }) => {
  const page = await device();
  const authenticator = await addAuthenticator(page);
  await authenticator.recognise(false);
  await visit(page, "/sign-in#autofill");
  await page.getByLabel("Your name").fill("Otter");
  await button(page, "Create an account").tap();
  await expect(page.getByRole("alert")).toContainText("cancelled");
  await authenticator.recognise(true);
  await button(page, "Create an account").tap();
  await expect(page.getByRole("heading", { name: "Your account is ready" })).toBeVisible();
});

test("a link adds a second device, which the first can sign out in mid-game", async ({ device, tolerated }) => {
  tolerated.push(REFUSALS, NETWORK_ERRORS);
  const [laptop, phone] = [await device(DESKTOP), await device()];
  await signUp(laptop, "Otter");
  await button(laptop, "Add a device").click();
  await expect(laptop.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  const link = await laptop.getByLabel("Link for another device").inputValue();
  await addAuthenticator(phone);
  await visit(phone, link);
  await button(phone, "Make a passkey here").tap();
  await expect(phone.getByRole("link", { name: "Account" })).toBeVisible();
  await openRoom(phone, "Otter");

  await button(laptop, "Close").click();
  await expect(listed(laptop, "Passkeys")).toHaveCount(2);
  await button(laptop, "Sign it out").click();
  await expect(button(phone, "Take a seat")).toBeVisible();
  await visit(phone, link);
  await expect(phone.getByRole("heading")).toContainText("has been used");
});

test("a recovery code replaces a lost device", async ({ device, tolerated }) => {
  tolerated.push(REFUSALS);
  const [lost, replacement] = [await device(), await device()];
  const [code = ""] = await signUp(lost, "Otter");
  await addAuthenticator(replacement);
  await visit(replacement, "/sign-in");
  await replacement.getByText("Lost your device?").tap();
  await replacement.getByLabel("Recovery code").fill(` ${code.toLowerCase()}`);
  await button(replacement, "Use the code").tap();
  const removeOldest = async () => {
    await button(replacement, "Remove").first().tap();
    await button(replacement, "Yes, remove it").tap();
  };
  await removeOldest();
  await expect(replacement.getByRole("alert")).toContainText("your only passkey");
  await button(replacement, "Add a passkey").tap();
  await expect(listed(replacement, "Passkeys")).toHaveCount(2);
  await removeOldest();
  await expect(listed(replacement, "Passkeys")).toHaveCount(1);

  await button(lost, "Sign out").tap();
  await lost.getByRole("link", { name: "Sign in" }).tap();
  await button(lost, "Sign in with a passkey").tap();
  await expect(lost.getByRole("alert")).toContainText("No account here has that passkey");
});

test("an avatar shows in a friend's lobby, and goes with the account", async ({ device, tolerated }) => {
  tolerated.push(REFUSALS);
  const [otter, friend] = [await device(), await device()];
  await signUp(otter, "Otter");
  const choose = (buffer: Buffer) =>
    otter.getByLabel("Choose a photo").setInputFiles({ name: "me.jpg", mimeType: "image/jpeg", buffer });
  await choose(Buffer.from("not a photo"));
  await expect(otter.getByRole("alert")).toContainText("JPEG, PNG or WebP");
  await choose(await otter.screenshot({ type: "jpeg" }));
  await expect(otter.locator("img.avatar")).toBeVisible();

  await visit(friend, `/game/${await openRoom(otter, "Otter")}`);
  const avatar = friend.getByRole("list", { name: "Players" }).locator("img.avatar");
  await expect(avatar).toHaveJSProperty("naturalWidth", 256);

  await visit(otter, "/account");
  const download = otter.waitForEvent("download");
  await otter.getByRole("link", { name: "Download it" }).tap();
  expect((await download).suggestedFilename()).toBe("parlor-account.json");
  await button(otter, "Delete account").tap();
  await button(otter, "Delete it for good").tap();
  await expect(otter.getByRole("link", { name: "Sign in" })).toBeVisible();
  await expect(avatar).toHaveCount(0);
});

test("where passkeys are off the page says why, and guests play on", async ({ device, server }) => {
  const [party, webView] = [await device(), await device()];
  await visit(party, `http://party.test:${server.port}/sign-in`);
  await expect(party.getByRole("note")).toContainText("only over HTTPS");
  await webView.addInitScript(() => Reflect.deleteProperty(window, "PublicKeyCredential"));
  await visit(webView, "/sign-in");
  await expect(webView.getByRole("note")).toContainText("inside another app");
  for (const page of [party, webView]) {
    await expect(button(page, "Create an account")).toBeHidden();
    await page.getByRole("link", { name: "Play on as a guest" }).tap();
    await expect(button(page, "Play against bots")).toBeVisible();
  }
});

test.describe("with the bot check on", () => {
  test.use({ serverOptions: "--bot-check on" });

  test("the page solves it unasked", async ({ device }) => {
    const page = await device();
    const begun = page.waitForRequest("**/begin_registration");
    await signUp(page, "Otter");
    expect((await begun).postData()).toContain("derivedKey");
  });
});

test("the lobby says whether a game is rated, and its result reaches the leaderboard and a profile", async ({
  device,
}) => {
  const page = await device();
  await signUp(page, "Otter");
  await openRoom(page, "Otter");
  await page.getByText("More", { exact: true }).tap();
  await button(page, "Hints").tap();
  await expect(page.getByText("Unrated, because hints are on.")).toBeVisible();
  await button(page, "No hints").tap();
  await expect(page.getByText(/^Rated/)).toBeVisible();
  await button(page, "Hard").tap();
  await button(page, "Add a bot").tap();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("hard bot");
  for (const type of ["start", "resign"]) await act(page, type);

  await page.getByRole("link", { name: "Home" }).tap();
  await page.getByRole("link", { name: "Conquest leaderboard" }).tap();
  await page.getByRole("link", { name: /Otter.*1 rated game/ }).tap();
  await expect(page.getByRole("list", { name: "Games" })).toContainText("Place 2 of 2");
});

test("passkeys work without the JSON helpers, and autofill comes back after a cancelled prompt", async ({
  device,
  tolerated,
}) => {
  tolerated.push(REFUSALS);
  const page = await device();
  await page.addInitScript(() => {
    for (const helper of ["parseCreationOptionsFromJSON", "parseRequestOptionsFromJSON"]) {
      Reflect.deleteProperty(PublicKeyCredential, helper);
    }
    PublicKeyCredential.prototype.toJSON = () => {
      throw new TypeError("Illegal invocation");
    };
    const get = navigator.credentials.get.bind(navigator.credentials);
    let cancellations = 2;
    navigator.credentials.get = (options) =>
      cancellations-- > 0 ? Promise.reject(new DOMException("", "NotAllowedError")) : get(options);
  });
  await signUp(page, "Otter");
  await expect(page.getByLabel("Name of this passkey")).toHaveValue(/ on /);
  await page.context().clearCookies();
  await visit(page, "/sign-in?next=/account#autofill");
  await expect(page.getByRole("heading", { name: "Your account", exact: true })).toBeVisible();
});
