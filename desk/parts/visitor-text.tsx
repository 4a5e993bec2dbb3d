import { webAddress } from '#domain/forms/typed-text.ts';
import { css } from '#panda/css';
import { link } from '#panda/recipes';

/** A link ends before the punctuation of the sentence around it. */
const webLink = /((?<![\w:/])https?:\/\/[^\s<>"\p{Cf}]*[^\s<>"\p{Cf}.,;:!?)'])/iu;

/** What somebody typed, as text. Only a web address becomes a link, and shows where it leads. */
export const VisitorText = ({ text }: { text: string }) => (
  <bdi className={css({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' })}>
    {text.split(webLink).map((part, index) => {
      const address = index % 2 === 1 && webAddress(part);
      return address ? (
        <a key={index} href={address} target="_blank" rel="noreferrer" className={link()}>
          {part}
        </a>
      ) : (
        part
      );
    })}
  </bdi>
);
