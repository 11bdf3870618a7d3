import type { Value } from '../document.ts';
import type { Entry, Node } from './layout.ts';
import type { Splice } from './lines.ts';
import type { Style } from './style.ts';
import type { Member } from './write.ts';

/** The text under edit. */
export interface EditedText {
  text: string;
  style: Style;
  /** The comments of text that is taken out stay, on lines of their own. */
  keepComments: boolean;
}

/** Works out the splices for one way of writing collections. The editor verifies what they give. */
export interface Splicer {
  /** Gives `entry` of `parent` another value. */
  replace(page: EditedText, parent: Node, entry: Entry, value: Value): Splice[];
  /** `parent` has an entry already. */
  insert(page: EditedText, parent: Node, index: number, member: Member): Splice[];
  /** `parent` has another entry too. */
  remove(page: EditedText, parent: Node, entry: Entry): Splice[];
}
