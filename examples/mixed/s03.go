package main

import (
	"bufio"
	"fmt"
	"os"
)

var free [1002][1002]bool

func main() {
	rd := bufio.NewReader(os.Stdin)
	var n, m, x1, x2, y1, y2 int
	fmt.Fscan(rd, &n, &m)
	for i := 1; i <= n; i++ {
		for j := 1; j <= m; j++ {
			var v int
			fmt.Fscan(rd, &v)
			free[i][j] = v == 0
		}
	}
	fmt.Fscan(rd, &x1, &x2, &y1, &y2)
	layer := [][2]int{{x1, y1}}
	for t := 0; len(layer) > 0; t++ {
		var next [][2]int
		for _, p := range layer {
			x, y := p[0], p[1]
			if !free[x][y] {
				continue
			}
			if x == x2 && y == y2 {
				fmt.Println(t)
				return
			}
			free[x][y] = false
			next = append(next, [2]int{x + 1, y}, [2]int{x - 1, y}, [2]int{x, y + 1}, [2]int{x, y - 1})
		}
		layer = next
	}
	fmt.Println(-1)
}
