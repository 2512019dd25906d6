export const buildingLimits = { yours: 12, theirs: 60, speedFoes: 1000, goals: 8 };
export const goalKinds = ["survive", "knockout", "outspeed"] as const;
