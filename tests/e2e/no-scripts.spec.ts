import { expect, phone, test } from './fixtures.ts';
import { applicationAnswers, button, contactAnswers, fill, newEmail } from './forms.ts';

const sermonAnswers = (email: string) => ({
  'Church or ministry': 'Test Church',
  Email: email,
  'Link to the recording': 'https://video.example.org/sermon',
});

const heading = (page) => page.getByRole('heading', { level: 1 });

test.describe('with scripts switched off', () => {
  test.use({
    javaScriptEnabled: false,
    viewport: phone,
    contextOptions: { reducedMotion: 'reduce' },
  });

  for (const [path, form, answers, submit, says] of [
    ['/contact', 'contact', contactAnswers, 'Send Message', 'We have your message'],
    ['/hiring', 'hiring', applicationAnswers, 'Submit Application', 'We have your application'],
    ['/send-sermon', 'sermon', sermonAnswers, 'Send the Sermon', 'We have your sermon'],
  ]) {
    test(`${path} sends, and sending it again makes no second lead`, async ({ page, leads }) => {
      const email = newEmail();
      await page.goto(path);
      await fill(page, answers(email));
      for (const again of [false, true]) {
        if (again) await page.goBack();
        await button(page, submit).click();
        await expect(heading(page)).toHaveText(says);
        await expect(page).toHaveURL(`/form/${form}`);
      }
      expect(await leads(email)).toMatchObject([{ form }]);
    });
  }

  test('the free sample’s button leads to one page, which names a mistake and keeps the answers', async ({
    page,
    leads,
  }) => {
    const email = newEmail();
    await page.goto('/');
    await button(page, 'Get a Free Sample Edit').first().click();
    const link = 'Link to your video';
    await fill(page, {
      Name: 'Test Pastor',
      Email: 'pastor',
      'Church or ministry': 'Test Church',
      [link]: 'file:///sermon.mp4',
    });
    await page.getByRole('checkbox').check();
    await button(page, 'Submit Request').click();
    await expect(
      page.getByLabel('Email', { exact: true }),
      'the browser catches this one',
    ).toBeFocused();

    await fill(page, { Email: email });
    await button(page, 'Submit Request').click();
    await expect(heading(page)).toHaveText('Please check the link to your video');
    await page.goBack();
    await expect(page.getByLabel(link)).toHaveValue('file:///sermon.mp4');
    await fill(page, { [link]: 'https://video.example.org/sermon' });
    await button(page, 'Submit Request').click();
    await expect(heading(page)).toHaveText('We have your request');
    expect(await leads(email)).toMatchObject([
      { form: 'free-sample', payload: { client_info: { ministry_name: 'Test Church' } } },
    ]);
  });
});

for (const [trouble, answer] of Object.entries({
  fail: (route) => route.abort(),
  hang: () => {},
})) {
  test(`a form sends when its scripts ${trouble}`, async ({ page, leads, allow }) => {
    allow(/ERR_FAILED/);
    const email = newEmail();
    await page.route('**/assets/*.js', answer);
    await page.goto('/contact', { waitUntil: 'domcontentloaded' });
    await fill(page, contactAnswers(email));
    await button(page, 'Send Message').click();
    await expect(heading(page)).toHaveText('We have your message', { timeout: 30_000 });
    expect(await leads(email)).toHaveLength(1);
  });
}
