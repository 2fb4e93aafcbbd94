#include <iostream>
#include <set>
using namespace std;

// How far one cell ahead is, for each facing.
const int DOWN[] = {-1, 0, 1, 0};
const int RIGHT[] = {0, 1, 0, -1};

int main() {
  int rows, cols, row, col, facing, wall;
  cin >> rows >> cols >> row >> col >> facing;
  set<pair<int, int>> road, clean;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (cin >> wall && wall == 0)
        road.insert({r, c});

  while (true) {
    clean.insert({row, col});
    int r = row, c = col;
    bool dirty = false;
    for (int i = 0; i < 4 && !dirty; i++) {
      facing = (facing + 3) % 4;
      r = row + DOWN[facing];
      c = col + RIGHT[facing];
      dirty = road.count({r, c}) &&
              !clean.count({r, c});
    }
    if (!dirty) {
      r = row - DOWN[facing];
      c = col - RIGHT[facing];
      if (!road.count({r, c}))
        break;
    }
    row = r;
    col = c;
  }
  cout << clean.size() << "\n";
}
