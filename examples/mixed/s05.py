def distances(cells, start, width):
    found = {start: 0}
    order = [start]
    for p in order:
        for e in (p + 1, p - 1, p + width, p - width):
            if cells[e] == '0' and e not in found:
                found[e] = found[p] + 1
                order.append(e)
    return found

n, m = map(int, input().split())
W = m + 1
text = '1' * W + ''.join('1' + ''.join(input().split()) for _ in range(n)) + '1' * W
a, b, c, d = map(int, input().split())
table = distances(text, a * W + b, W)
print(table[c * W + d])
