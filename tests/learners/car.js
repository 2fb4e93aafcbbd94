// A program for problem 14503 whose car turns right.
const [rows, cols, ...rest] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let [row, col, facing, ...room] = rest;
const steps = [-cols, 1, cols, -1];
let at = row * cols + col;
while (room[at] !== 1) {
  room[at] = 2;
  const turns = [1, 2, 3, 4].find((turns) => room[at + steps[(facing + turns) % 4]] === 0);
  if (turns) facing = (facing + turns) % 4;
  at += turns ? steps[facing] : -steps[facing];
}
console.log(String(room.slice(0, rows * cols).filter((cell) => cell === 2).length));
