#include <bits/stdc++.h>
#define pii pair<int,int>
using namespace std;
int n,m,ans[1002][1002];
bool ok[1002][1002];
int xx[4]={1,0,0,-1},yy[4]={0,1,-1,0};
int main(){
	cin>>n>>m;
	for(int i=1;i<=n;i++){
		int v;
		for(int j=1;j<=m;j++) cin>>v,ok[i][j]=v==0,ans[i][j]=1e9;
	}
	pii s,t;
	cin>>s.first>>s.second>>t.first>>t.second;
	queue<pii> Q;Q.push(s);
	ans[s.first][s.second]=0;
	while(!Q.empty()){
		pii u=Q.front();Q.pop();
		int w=ans[u.first][u.second]+1;
		for(int i=0;i<4;i++){
			int x=u.first+xx[i],y=u.second+yy[i];
			if(ok[x][y]&&w<ans[x][y]) ans[x][y]=w,Q.push({x,y});
		}
	}
	cout<<ans[t.first][t.second]<<endl;
}
