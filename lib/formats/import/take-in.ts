import type { Importer } from '@/lib/engine/printed';
import { essentialsOf } from '@/lib/engine/printed-figures';
import { refuse } from '@/lib/engine/refusal';
import type { RuleSet } from '@/lib/engine/rule-set';

/** For a rule set with no importer of its own. */
function improviser(rules: RuleSet): Importer {
  return {
    creature(printed) {
      const notes = [`${rules.name} takes only its name, HP, AC and XP.`];
      return { value: rules.improvise(essentialsOf(printed, notes)), notes };
    },
    hero: () =>
      refuse(`Heroes cannot be imported under ${rules.name}. Add them on the Party page.`),
  };
}

export async function importerOf(rules: RuleSet): Promise<Importer> {
  return (await rules.loadImporter?.()) ?? improviser(rules);
}
