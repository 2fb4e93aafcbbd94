import java.util.*;

class Main {
  static final int EAST = 1, WEST = 2;
  static final int SOUTH = 3, NORTH = 4;
  // How far one cell ahead is, for each facing.
  static final int[] DOWN = {0, 0, 0, 1, -1};
  static final int[] RIGHT = {0, 1, -1, 0, 0};
  static boolean[][] floor;

  // Lists the states that one command leads to.
  // A state is a row, a column and a facing.
  static List<int[]> moves(int[] state) {
    int row = state[0], col = state[1];
    int facing = state[2];
    List<int[]> all = new ArrayList<>();
    for (int go = 1; go <= 3; go++) {
      int r = row + go * DOWN[facing];
      int c = col + go * RIGHT[facing];
      if (!floor[r][c])
        break;
      all.add(new int[] {r, c, facing});
    }
    if (facing == EAST || facing == WEST) {
      all.add(new int[] {row, col, SOUTH});
      all.add(new int[] {row, col, NORTH});
    } else {
      all.add(new int[] {row, col, EAST});
      all.add(new int[] {row, col, WEST});
    }
    return all;
  }

  // Gives each state a number of its own.
  static int key(int[] s) {
    return (s[0] * 1000 + s[1]) * 5 + s[2];
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int rows = in.nextInt();
    int cols = in.nextInt();
    floor = new boolean[rows + 2][cols + 2];
    for (int row = 1; row <= rows; row++)
      for (int col = 1; col <= cols; col++)
        floor[row][col] = in.nextInt() == 0;
    int[] start = new int[3];
    int[] goal = new int[3];
    Arrays.setAll(start, i -> in.nextInt());
    Arrays.setAll(goal, i -> in.nextInt());

    Queue<int[]> queue = new ArrayDeque<>();
    var steps = new HashMap<Integer, Integer>();
    queue.add(start);
    steps.put(key(start), 0);
    while (!queue.isEmpty()) {
      int[] state = queue.poll();
      if (key(state) == key(goal))
        break;
      for (int[] after : moves(state)) {
        if (steps.containsKey(key(after)))
          continue;
        int next = steps.get(key(state)) + 1;
        steps.put(key(after), next);
        queue.add(after);
      }
    }
    System.out.println(steps.get(key(goal)));
  }
}
