/** Numbers the later holders of a nickname: Ana, Ana (2). `people` is in order of arrival. */
export function toldApart<Person extends { readonly name: string }>(people: readonly Person[]): Person[] {
  const taken = new Set<string>();
  return people.map((person) => {
    let { name } = person;
    for (let nth = 2; taken.has(name.toLowerCase()); nth++) name = `${person.name} (${nth})`;
    taken.add(name.toLowerCase());
    return { ...person, name };
  });
}
