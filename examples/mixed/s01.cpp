#include <bits/stdc++.h>
using namespace std;
const int N=1005;
char mp[N][N];
bool vis[N][N];
int fx[]={-1,1,0,0},fy[]={0,0,-1,1};
struct node{int x,y,s;};
int main(){
    int n,m,a,b,c,d;
    cin>>n>>m;
    for(int i=1;i<=n;i++) for(int j=1;j<=m;j++) cin>>mp[i][j];
    cin>>a>>b>>c>>d;
    queue<node> q;
    q.push({a,b,0}); vis[a][b]=1;
    while(q.size()){
        node t=q.front(); q.pop();
        if(t.x==c&&t.y==d){cout<<t.s;return 0;}
        for(int i=0;i<4;i++){
            int x=t.x+fx[i],y=t.y+fy[i];
            if(x<1||x>n||y<1||y>n) continue;
            if(mp[x][y]!='0'||vis[x][y]) continue;
            vis[x][y]=1;
            q.push({x,y,t.s+1});
        }
    }
    cout<<-1;
}
