import java.util.*;

class Main {
  // How far one cell ahead is, for each facing.
  static final int[] DOWN = {-1, 0, 1, 0};
  static final int[] RIGHT = {0, 1, 0, -1};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int rows = in.nextInt();
    int cols = in.nextInt();
    int row = in.nextInt();
    int col = in.nextInt();
    int facing = in.nextInt();
    Set<List<Integer>> road = new HashSet<>();
    Set<List<Integer>> clean = new HashSet<>();
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (in.nextInt() == 0)
          road.add(List.of(r, c));

    while (true) {
      clean.add(List.of(row, col));
      int r = row, c = col;
      boolean dirty = false;
      for (int i = 0; i < 4 && !dirty; i++) {
        facing = (facing + 3) % 4;
        r = row + DOWN[facing];
        c = col + RIGHT[facing];
        dirty = road.contains(List.of(r, c))
            && !clean.contains(List.of(r, c));
      }
      if (!dirty) {
        r = row - DOWN[facing];
        c = col - RIGHT[facing];
        if (!road.contains(List.of(r, c)))
          break;
      }
      row = r;
      col = c;
    }
    System.out.println(clean.size());
  }
}
