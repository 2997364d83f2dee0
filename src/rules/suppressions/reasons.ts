const weaknesses: [RegExp, string][] = [
  [/^$/, "gives no reason"],
  [/\b(FIXME|TODO|TBD)\b|^<.*>$/i, "has a placeholder for a reason"],
  [/^\S+(\s+\S+)?$/, "gives a reason too short to say why the rule does not fit"],
  [
    /\b(deadlines?|no time to|time constraints?|to unblock|(will|to) (be )?(fix|resolve|address)(e?d)? (\w+ )?(later|soon|in (the |a )?(next|future|later)))\b/i,
    "gives a schedule as its reason",
  ],
  [
    /\b(compat\w*|consistent|consistency) with (the |our |an? )?((previous|existing|earlier|private|public) )*preview\b|\bpreview compat/i,
    "gives compatibility with a preview as its reason, though a preview may change",
  ],
  [
    /\b(same as|as in|like|matches|matching|follows|following|copied from) (the |an? )?((an)?other|existing) (services?|RPs?|resource providers?|resources?|specs?|patterns?)\W*$|^(an )?existing pattern\W*$|\bother (services|RPs|resource providers|specs) (also )?do\b/i,
    "gives only a precedent as its reason",
  ],
];

/** Why a reason does not justify a suppression, as words to follow its name. Undefined if it may. */
export const weaknessOf = (reason: string) => weaknesses.find(([pattern]) => pattern.test(reason))?.[1];
