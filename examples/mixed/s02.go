package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	reader := bufio.NewReader(os.Stdin)
	var h, w, a, b, c, d int
	fmt.Fscan(reader, &h, &w)
	maze := make([][]int, h)
	for i := 0; i < h; i++ {
		maze[i] = make([]int, w)
		for j := 0; j < w; j++ {
			fmt.Fscan(reader, &maze[i][j])
		}
	}
	fmt.Fscan(reader, &a, &b, &c, &d)
	off := []int{0, 1, 0, -1, 0}
	list := [][3]int{{a - 1, b - 1, 0}}
	maze[a-1][b-1] = 1
	for i := 0; i < len(list); i++ {
		p := list[i]
		if p[0] == c-1 && p[1] == d-1 {
			fmt.Println(p[2])
			return
		}
		for k := 0; k < 4; k++ {
			r, s := p[0]+off[k], p[1]+off[k+1]
			if r > 0 && s > 0 && r < h && s < w && maze[r][s] == 0 {
				maze[r][s] = 1
				list = append(list, [3]int{r, s, p[2] + 1})
			}
		}
	}
	fmt.Println(-1)
}
