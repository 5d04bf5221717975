/** The route of a challenge's link or the daily deal's, from any message that holds one. It may be from another site. */
export const challengeIn = (message: string) => /#(\/challenge\/\S+|\/daily\b)/.exec(message)?.[1];
