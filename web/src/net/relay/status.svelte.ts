/** For the screens. `lost`: this page wants the relays, and none of them answers. */
export const relays = $state({ lost: false });
