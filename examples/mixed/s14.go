package main

import (
	"bufio"
	"fmt"
	"os"
)

type cell struct{ x, y int }

var dist [1000][1000]int

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m, sx, sy, tx, ty int
	fmt.Fscan(in, &n, &m)
	g := make([][]int, n)
	for i := range g {
		g[i] = make([]int, m)
		for j := range g[i] {
			fmt.Fscan(in, &g[i][j])
		}
	}
	fmt.Fscan(in, &sx, &sy, &tx, &ty)
	q := []cell{{sx - 1, sy - 1}}
	dist[sx-1][sy-1] = 1
	for len(q) > 0 {
		c := q[0]
		q = q[1:]
		for _, d := range []cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			x, y := c.x+d.x, c.y+d.y
			if x >= 0 && y >= 0 && x < n && y < m && g[x][y] == 0 && dist[x][y] == 0 {
				dist[x][y] = dist[c.x][c.y] + 1
				q = append(q, cell{x, y})
			}
		}
	}
	fmt.Println(dist[tx-1][ty-1] - 1)
}
